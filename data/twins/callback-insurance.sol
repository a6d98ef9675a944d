pragma solidity ^0.8.20;

contract CropCover {
    struct Policy { address farmer; uint256 premium; uint256 cover; uint256 region; uint256 bought; }
    struct Guard { uint8 state; }
    Guard private guard;
    address public immutable adjuster = msg.sender;
    mapping(uint256 => Policy) public policies;
    mapping(uint256 => bool) public drought;
    mapping(address => uint256) public commission;
    uint256 public issued;
    receive() external payable {}
    function _enter() private { require(guard.state == 0, "entered"); guard.state = 1; }
    function _exit() private { guard.state = 0; }
    function declare(uint256 region) external { require(msg.sender == adjuster); drought[region] = true; }
    function insure(uint256 region, address broker) external payable {
        require(!drought[region]);
        policies[++issued] = Policy(msg.sender, msg.value * 95 / 100, msg.value * 8, region, block.timestamp);
        commission[broker] += msg.value / 20;
    }
    function indemnify(uint256 id) external {
        _enter();
        Policy storage p = policies[id];
        require(drought[p.region] && p.cover > 0);
        _exit(); // bug: reentrancy indemnify
        (bool ok, ) = p.farmer.call{value: p.cover}("");
        require(ok);
        delete policies[id];
        _exit(); // fix: reentrancy indemnify
    }
    function coolOff(uint256 id) external {
        _enter(); // fix: reentrancy coolOff
        Policy memory p = policies[id];
        require(p.farmer == msg.sender && !drought[p.region] && block.timestamp < p.bought + 3 days);
        (bool ok, ) = msg.sender.call{value: p.premium}("");
        require(ok);
        delete policies[id];
        _exit(); // fix: reentrancy coolOff
    }
    function brokerPayout() external {
        _enter();
        uint256 c = commission[msg.sender];
        (bool ok, ) = msg.sender.call{value: c}("");
        require(ok);
        commission[msg.sender] -= c;
        _exit();
    }
}
