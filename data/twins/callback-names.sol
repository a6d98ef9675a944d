pragma solidity ^0.8.20;

interface IResolver { function cleared(bytes32 name) external; function serves(bytes32 name) external view returns (bool); }
contract NameDeeds {
    struct Deed { address holder; uint256 stake; IResolver resolver; }
    mapping(bytes32 => Deed) public deeds;
    mapping(address => uint256) public refunds;
    function register(bytes32 name, IResolver r) external payable {
        require(deeds[name].holder == address(0) && msg.value >= 0.1 ether);
        require(r.serves(name));
        deeds[name] = Deed(msg.sender, msg.value, r);
    }
    function surrender(bytes32 name) external {
        Deed memory d = deeds[name];
        require(d.holder == msg.sender);
        d.resolver.cleared(name); // bug: reentrancy surrender
        delete deeds[name];
        refunds[msg.sender] += d.stake;
        d.resolver.cleared(name); // fix: reentrancy surrender
    }
    function trim(bytes32 name) external {
        Deed storage d = deeds[name];
        require(d.holder == msg.sender);
        uint256 excess = d.stake - 0.1 ether;
        d.stake = 0.1 ether; // fix: reentrancy trim
        (bool ok, ) = msg.sender.call{value: excess}("");
        require(ok);
        d.stake = 0.1 ether; // bug: reentrancy trim
    }
    function pull() external {
        uint256 v = refunds[msg.sender];
        (bool ok, ) = msg.sender.call{value: v}("");
        require(ok);
        require(refunds[msg.sender] == v, "changed"); // fix: reentrancy pull
        refunds[msg.sender] = 0;
    }
}
