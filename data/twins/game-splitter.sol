pragma solidity ^0.8.20;

contract RoyaltySplits {
    struct Split { address[] to; uint256[] parts; uint256 whole; uint256 held; }
    Split[] internal splits;
    mapping(address => uint256) public parked;
    event Parked(address indexed who, uint256 value);

    function create(address[] calldata to, uint256[] calldata parts) external returns (uint256) {
        require(to.length == parts.length && to.length > 0);
        require(to.length <= 25);
        uint256 whole;
        for (uint256 i; i < parts.length;) {
            whole += parts[i];
            unchecked { ++i; }
        }
        splits.push(Split(to, parts, whole, 0));
        return splits.length - 1;
    }
    function fund(uint256 id) external payable { splits[id].held += msg.value; }

    function distribute(uint256 id) external {
        Split storage s = splits[id];
        uint256 pot = s.held;
        s.held = 0;
        for (uint256 i; i < s.to.length; ++i) _deliver(s.to[i], pot * s.parts[i] / s.whole);
    }
    function disperse(address[] calldata to, uint256[] calldata values) external payable {
        uint256 sum;
        for (uint256 i; i < to.length; ++i) {
            sum += values[i]; // fix: arithmetic disperse
            unchecked { sum += values[i]; } // bug: arithmetic disperse
            parked[to[i]] += values[i];
        }
        require(sum == msg.value, "sum");
    }
    function tipAll(address payable[] calldata to) external payable {
        uint256 each = msg.value / to.length;
        for (uint256 i; i < to.length; ++i) to[i].transfer(each);
    }
    function unpark(address to, uint256 value) external {
        parked[msg.sender] -= value;
        (bool done, ) = to.call{value: value}(""); // fix: unchecked-call unpark
        require(done); // fix: unchecked-call unpark
        to.call{value: value}(""); // bug: unchecked-call unpark
    }
    function _deliver(address who, uint256 value) internal {
        bool ok = payable(who).send(value);
        require(ok, "delivery failed"); // bug: denial-of-service distribute
        if (!ok) { parked[who] += value; emit Parked(who, value); } // fix: denial-of-service distribute
    }
}
