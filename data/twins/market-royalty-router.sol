pragma solidity ^0.8.20;

interface IOwned { function owner() external view returns (address); }

contract RoyaltyRouter {
    struct Cut { address payable who; uint16 bps; }
    mapping(address => Cut[]) internal cuts;
    mapping(address => uint256) public accrued;
    mapping(address => uint256) public parked;
    mapping(address => address) public delegateOf;
    event Split(address indexed collection, uint256 amount);

    function _manages(address collection) internal view returns (bool) {
        return IOwned(collection).owner() == msg.sender || delegateOf[collection] == msg.sender;
    }
    function configure(address collection, Cut[] calldata list) external {
        require(_manages(collection), "manager"); // fix: access-control configure
        require(list.length <= 10, "many");
        delete cuts[collection];
        uint256 sum;
        for (uint256 i; i < list.length; ++i) {
            sum += list[i].bps;
            cuts[collection].push(list[i]);
        }
        require(sum == 10_000, "sum");
    }
    function appoint(address collection, address proof, address who) external {
        require(IOwned(collection).owner() == msg.sender, "owner"); // fix: access-control appoint
        require(IOwned(proof).owner() == msg.sender, "owner"); // bug: access-control appoint
        delegateOf[collection] = who;
    }
    function remit(address collection) external payable {
        accrued[collection] += msg.value;
    }
    function split(address collection) external {
        Cut[] memory list = cuts[collection];
        require(list.length != 0, "unset");
        uint256 amount = accrued[collection];
        accrued[collection] = 0;
        for (uint256 i; i < list.length; ++i) {
            uint256 part = amount * list[i].bps / 10_000;
            (bool ok, ) = list[i].who.call{value: part, gas: 30_000}("");
            if (!ok) parked[list[i].who] += part; // fix: denial-of-service split
            require(ok, "payout"); // bug: denial-of-service split
        }
        emit Split(collection, amount);
    }
    function moveCut(address collection, uint256 index, address payable to) external {
        Cut storage c = cuts[collection][index];
        require(c.who == msg.sender, "payee"); // fix: access-control moveCut
        require(c.who == tx.origin, "payee"); // bug: access-control moveCut
        c.who = to;
    }
    function unpark(address payable to) external {
        uint256 amount = parked[msg.sender];
        parked[msg.sender] = 0;
        (bool ok, ) = to.call{value: amount}("");
        require(ok, "payout"); // fix: unchecked-call unpark
    }
    function resignDelegate(address collection) external {
        require(delegateOf[collection] == msg.sender, "delegate");
        delete delegateOf[collection];
    }
}
